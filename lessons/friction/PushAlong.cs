using UnityEngine;

public class PushAlong : MonoBehaviour
{
    public float force = 9f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        // At the centre of mass, while friction holds the bottom
        rb.AddForce(Vector3.forward * force);
    }
}
