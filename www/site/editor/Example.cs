using UnityEngine;

public class Player : MonoBehaviour
{
    public float speed = 2f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void Update()
    {
        float x = Input.GetAxis("Horizontal");
        rb.AddForce(new Vector3(x, 0f, 0f) * speed);
    }
}
