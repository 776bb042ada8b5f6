using UnityEngine;

public class Knock : MonoBehaviour
{
    void Update()
    {
        if (Input.GetKeyDown(KeyCode.Space))
        {
            GetComponent<Rigidbody>().AddTorque(Vector3.right * 3f, ForceMode.VelocityChange);
        }
    }
}
