using System.Collections.Generic;
using UnityEngine;

public class Listed : MonoBehaviour
{
    public float G = 1f;

    static List<Rigidbody> bodies = new List<Rigidbody>();

    Rigidbody rb;

    void OnEnable()
    {
        rb = GetComponent<Rigidbody>();
        bodies.Add(rb);
    }

    void OnDisable()
    {
        bodies.Remove(rb);
    }

    void FixedUpdate()
    {
        foreach (Rigidbody other in bodies)
        {
            if (other == rb) continue;

            Vector3 toOther = other.position - rb.position;
            float r = toOther.magnitude;
            Vector3 pull = G * rb.mass * other.mass * toOther / (r * r * r);
            rb.AddForce(pull);
        }
    }
}
