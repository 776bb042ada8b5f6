using UnityEngine;

public class Repaired : MonoBehaviour
{
    public float G = 1f;

    Rigidbody rb;

    void Start()
    {
        rb = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        foreach (GameObject found in GameObject.FindGameObjectsWithTag("Planet"))
        {
            Rigidbody other = found.GetComponent<Rigidbody>();
            if (other == rb) continue;

            Vector3 toOther = other.position - rb.position;
            float r = toOther.magnitude;
            Vector3 pull = G * rb.mass * other.mass * toOther / (r * r * r);
            rb.AddForce(pull);
        }
    }
}
