using UnityEngine;

public class SetSpin : MonoBehaviour
{
    public float degrees = 90f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        // Overwrites the spin, in radians a second
        rb.angularVelocity = Vector3.up * degrees * Mathf.Deg2Rad;
    }
}
