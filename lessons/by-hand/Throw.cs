using UnityEngine;

public class Throw : MonoBehaviour
{
    public float upSpeed = 10f;
    public float forwardSpeed = 0.6f;

    Vector3 velocity;

    void Start()
    {
        velocity = new Vector3(0f, upSpeed, forwardSpeed);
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
