using UnityEngine;

public class JumpToHeight : MonoBehaviour
{
    public float height = 1.7f;
    public bool corrected;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void Update()
    {
        if (Input.GetKeyDown(KeyCode.Space))
        {
            float g = -Physics.gravity.y;
            float speed = Mathf.Sqrt(2f * g * height);

            // Gives back half a step of gravity
            if (corrected) speed += g * Time.fixedDeltaTime / 2f;

            rb.AddForce(Vector3.up * speed * rb.mass, ForceMode.Impulse);
        }
    }
}
