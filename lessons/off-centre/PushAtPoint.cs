using UnityEngine;

public class PushAtPoint : MonoBehaviour
{
    public ForceMode mode = ForceMode.Impulse;
    public float value = 1f;
    public float offset = 1f; // metres to the right of the centre
    public int steps = 1;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        if (steps > 0)
        {
            Vector3 r = transform.right * offset;
            rb.AddForceAtPosition(Vector3.forward * value, rb.worldCenterOfMass + r, mode);
            steps--;
        }
    }
}
