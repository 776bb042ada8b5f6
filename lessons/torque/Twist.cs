using UnityEngine;

public class Twist : MonoBehaviour
{
    public ForceMode mode = ForceMode.Impulse;
    public float value = Mathf.PI;

    void Start()
    {
        Rigidbody rb = GetComponent<Rigidbody>();
        rb.AddTorque(Vector3.up * value, mode);

        // Still zero: the call waits for the next step
        Debug.Log("After AddTorque: " + rb.angularVelocity);
    }
}
