using UnityEngine;

public class JumpInUpdate : MonoBehaviour
{
    public float strength = 3f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void Update()
    {
        // One call for one press, at any frame rate
        if (Input.GetKeyDown(KeyCode.Space))
        {
            rb.AddForce(Vector3.up * strength, ForceMode.Impulse);
        }
    }
}
