using UnityEngine;

public class Shove : MonoBehaviour
{
    public float speed = 3f;

    void Start()
    {
        // Physics sees the collider, never the mesh
        GetComponent<Rigidbody>().AddForce(Vector3.forward * speed, ForceMode.VelocityChange);
    }
}
