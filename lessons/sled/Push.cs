using UnityEngine;

public class Push : MonoBehaviour
{
    public ForceMode mode = ForceMode.Force;
    public float value = 1f;
    public int steps = 50; // 50 physics steps make one second

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        if (steps > 0)
        {
            rb.AddForce(0, 0, value, mode);
            steps--;
        }
    }
}
