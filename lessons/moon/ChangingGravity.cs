using UnityEngine;

public class ChangingGravity : MonoBehaviour
{
    public ForceMode mode = ForceMode.Acceleration;
    public float gravity = 1.62f; // the Moon's, in m/s²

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
