using UnityEngine;

public class Divided : MonoBehaviour
{
    public float G = 1f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void Update()
    {
        foreach (GameObject found in GameObject.FindGameObjectsWithTag("Planet"))
        {
            Rigidbody other = found.GetComponent<Rigidbody>();
            // Wrong: it also finds itself, at r = 0

            Vector3 toOther = other.position - rb.position;
            float r = toOther.magnitude;
            Vector3 pull = G * rb.mass * other.mass * toOther / (r * r * r);
            rb.AddForce(pull, ForceMode.Impulse); // Wrong: a kick on every frame
        }
    }
}
