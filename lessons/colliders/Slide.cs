using UnityEngine;

public class Slide : MonoBehaviour
{
    public float speed = 3f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        // A kinematic body goes where it is told, and shoves others aside
        rb.MovePosition(rb.position + Vector3.forward * speed * Time.fixedDeltaTime);
    }
}
