using UnityEngine;

public class JumpWithFlag : MonoBehaviour
{
    public float strength = 3f;

    bool wantsJump; // keeps the press until a step uses it
    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void Update()
    {
        if (Input.GetKeyDown(KeyCode.Space)) wantsJump = true;
    }

    void FixedUpdate()
    {
        if (wantsJump)
        {
            rb.AddForce(Vector3.up * strength, ForceMode.Impulse);
            wantsJump = false;
        }
    }
}
