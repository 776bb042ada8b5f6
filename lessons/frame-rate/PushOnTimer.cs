using UnityEngine;

public class PushOnTimer : MonoBehaviour
{
    public float force = 10f;

    float timeLeft;
    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void Update()
    {
        if (Input.GetKeyDown(KeyCode.Space)) timeLeft = 1f;
        timeLeft -= Time.deltaTime; // counts frames, not physics steps
    }

    void FixedUpdate()
    {
        if (timeLeft > 0f)
        {
            rb.AddForce(Vector3.forward * force);
        }
    }
}
