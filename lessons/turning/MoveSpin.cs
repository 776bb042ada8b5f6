using UnityEngine;

public class MoveSpin : MonoBehaviour
{
    public float degrees = 90f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        // Turns on from where it is, by one step's worth
        Quaternion turn = Quaternion.Euler(0f, degrees * Time.fixedDeltaTime, 0f);
        rb.MoveRotation(turn * rb.rotation);
    }
}
