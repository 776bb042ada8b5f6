using UnityEngine;

public class PushTimesDeltaTime : MonoBehaviour
{
    public float force = 10f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    // Wrong: Force is already multiplied by the step's length
    void FixedUpdate()
    {
        if (Time.time < 2f)
        {
            rb.AddForce(Vector3.forward * force * Time.deltaTime);
        }
    }
}
