using UnityEngine;

public class TwistByHand : MonoBehaviour
{
    public ForceMode mode = ForceMode.Impulse;
    public float value = Mathf.PI;

    void Start()
    {
        Rigidbody rb = GetComponent<Rigidbody>();
        Vector3 change = Vector3.up * value;

        if (mode == ForceMode.Force || mode == ForceMode.Impulse)
        {
            // Divide by the inertia, along its own axes
            Quaternion axes = rb.rotation * rb.inertiaTensorRotation;
            Vector3 t = Quaternion.Inverse(axes) * change;
            Vector3 i = rb.inertiaTensor;
            change = axes * new Vector3(t.x / i.x, t.y / i.y, t.z / i.z);
        }
        if (mode == ForceMode.Force || mode == ForceMode.Acceleration)
        {
            change *= Time.fixedDeltaTime;
        }

        rb.angularVelocity += change;
        Debug.Log("By hand: " + rb.angularVelocity);
    }
}
