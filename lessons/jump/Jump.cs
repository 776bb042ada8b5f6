using UnityEngine;

public class Jump : MonoBehaviour
{
    public ForceMode mode = ForceMode.Impulse;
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
            // Adds to the velocity that it already has
            rb.AddForce(Vector3.up * strength, mode);
        }
    }
}
