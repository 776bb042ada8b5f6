using UnityEngine;

public class Throw : MonoBehaviour
{
    public ForceMode mode = ForceMode.Force;
    public float strength = 30f;
    public float aim = 60f; // degrees above the ground
    public int steps = 25; // 25 physics steps make half a second

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        if (steps > 0)
        {
            float angle = aim * Mathf.Deg2Rad;
            Vector3 direction = new Vector3(0f, Mathf.Sin(angle), Mathf.Cos(angle));
            rb.AddForce(direction * strength, mode);
            steps--;
        }
    }
}
