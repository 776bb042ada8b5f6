using UnityEngine;

public class CustomGravity : MonoBehaviour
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
        // Untick Use Gravity, or the Earth's is added to this
        rb.AddForce(Vector3.down * gravity, mode);
    }
}
