using UnityEngine;

public class Spring : MonoBehaviour
{
    public ForceMode mode = ForceMode.Force;
    public float stiffness = 10f; // newtons for each metre of stretch

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        // Hooke's law, at rest where z is 0
        rb.AddForce(Vector3.back * stiffness * rb.position.z, mode);
    }
}
