using UnityEngine;

public class JumpInFixedUpdate : MonoBehaviour
{
    public float strength = 3f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        // Wrong: true for one frame, which may have no step, or two
        if (Input.GetKeyDown(KeyCode.Space))
        {
            rb.AddForce(Vector3.up * strength, ForceMode.Impulse);
        }
    }
}
