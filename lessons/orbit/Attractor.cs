using System.Collections.Generic;
using UnityEngine;

public class Attractor : MonoBehaviour
{
    public ForceMode mode = ForceMode.Force;
    public float G = 1f;
    public float minDistance = 1f; // keeps a close pass finite

    // Every body that carries this script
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
            float r = Mathf.Max(toOther.magnitude, minDistance);
            float pull = G * rb.mass * other.mass / (r * r); // in newtons
            rb.AddForce(toOther.normalized * pull, mode);
        }
    }
}
