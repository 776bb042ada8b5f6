using UnityEngine;

public class Launch : MonoBehaviour
{
    public float speed = 3f;

    void Start()
    {
        GetComponent<Rigidbody>().AddForce(Vector3.forward * speed, ForceMode.VelocityChange);
    }

    // Called only if both have a collider
    void OnCollisionEnter(Collision hit)
    {
        Debug.Log("Hit " + hit.gameObject.name);
    }
}
