using UnityEngine;

public class ChangingGravity : MonoBehaviour
{
    public ForceMode mode = ForceMode.Acceleration;
    public float gravity = 1.62f; // in m/s²: the Moon's is 1.62

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        float now = Input.GetKey(KeyCode.Space) ? 9.81f : gravity;
        rb.AddForce(Vector3.down * now, mode);
    }
}
