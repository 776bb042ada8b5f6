using UnityEngine;

public class PushInFixedUpdate : MonoBehaviour
{
    public float force = 10f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    // Called 50 times a second on every PC
    void FixedUpdate()
    {
        if (Time.time < 2f)
        {
            rb.AddForce(Vector3.forward * force);
        }
    }
}
