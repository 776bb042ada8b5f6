using UnityEngine;

public class Push : MonoBehaviour
{
    void Start()
    {
        Rigidbody rb = GetComponent<Rigidbody>();
        // The call
    }
}
