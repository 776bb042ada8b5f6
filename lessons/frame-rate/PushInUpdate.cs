using UnityEngine;

public class PushInUpdate : MonoBehaviour
{
    public float force = 10f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    // Wrong: a faster PC calls this more often
    void Update()
    {
        if (Time.time < 2f)
        {
            rb.AddForce(Vector3.forward * force);
        }
    }
}
