using UnityEngine;

public class AddSpin : MonoBehaviour
{
    public float degrees = 90f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        // Adds to the spin, so it keeps growing
        rb.AddTorque(Vector3.up * degrees * Mathf.Deg2Rad, ForceMode.Acceleration);
    }
}
