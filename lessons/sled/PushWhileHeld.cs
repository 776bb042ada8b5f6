using UnityEngine;

public class PushWhileHeld : MonoBehaviour
{
    public ForceMode mode = ForceMode.Force;
    public float value = 1f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        // One call on every physics step while Space is down
        if (Input.GetKey(KeyCode.Space))
        {
            rb.AddForce(0, 0, value, mode);
        }
    }
}
