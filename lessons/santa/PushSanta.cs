using UnityEngine;

public class PushSanta : MonoBehaviour
{
    public ForceMode mode = ForceMode.Force;
    public float value = 3f;
    public int steps = 50;

    Vector3 before;
    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        before = rb.mass * rb.velocity;
        if (steps > 0)
        {
            rb.AddForce(Vector3.forward * value, mode);
            steps--;
        }
    }

    void OnCollisionEnter(Collision hit)
    {
        // Momentum is mass times velocity, summed over both
        Rigidbody sled = hit.rigidbody;
        Vector3 after = rb.mass * rb.velocity + sled.mass * sled.velocity;
        Debug.Log("Momentum before " + before + ", after " + after);
    }
}
