using UnityEngine;

public class SetRotation : MonoBehaviour
{
    public float degrees = 90f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        // Overwrites the pose, and physics sees no spin
        rb.rotation = Quaternion.Euler(0f, degrees * Time.time, 0f);
    }
}
