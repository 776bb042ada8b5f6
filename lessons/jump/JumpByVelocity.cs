using UnityEngine;

public class JumpByVelocity : MonoBehaviour
{
    public float strength = 5f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void Update()
    {
        if (Input.GetKeyDown(KeyCode.Space))
        {
            // Replaces the vertical speed, whatever it was
            rb.velocity = new Vector3(rb.velocity.x, strength, rb.velocity.z);
        }
    }
}
