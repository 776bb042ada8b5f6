using UnityEngine;

public class CustomGravity : MonoBehaviour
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
        // Untick Use Gravity, or the Earth's is added to this
        rb.AddForce(Vector3.down * gravity, mode);
    }
}
