using UnityEngine;

public class Thrust : MonoBehaviour
{
    public float force = 5f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();

        // The speed at which drag takes away all that a step adds
        float topSpeed = force / rb.mass * (1f / rb.drag - Time.fixedDeltaTime);
        Debug.Log("Top speed: " + Mathf.Max(topSpeed, 0f));
    }

    void FixedUpdate()
    {
        rb.AddForce(Vector3.forward * force);
    }
}
