using UnityEngine;

public class Interpolate : MonoBehaviour
{
    void Awake()
    {
        // Drawn between the last two steps, so one step late
        GetComponent<Rigidbody>().interpolation = RigidbodyInterpolation.Interpolate;
    }
}
