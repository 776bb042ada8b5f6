using UnityEngine;

public class ThrowByForce : MonoBehaviour
{
    public float force = 40f;
    public float mass = 2f;

    Vector3 velocity;

    void Start()
    {
        // What that force adds in half a second
        Vector3 direction = new Vector3(0f, 1f, 0.06f).normalized;
        velocity = direction * force / mass * 0.5f;
    }

    void Update()
    {
        velocity += Physics.gravity * Time.deltaTime;
        Vector3 next = transform.position + velocity * Time.deltaTime;

        // No collider stops it, so keep it at y >= 0
        if (next.y < 0f)
        {
            next.y = 0f;
            velocity = Vector3.zero;
        }
        transform.position = next;
    }
}
