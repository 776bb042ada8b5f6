using UnityEngine;

public class MakeKinematic : MonoBehaviour
{
    void Awake()
    {
        // From now on only scripts move it
        GetComponent<Rigidbody>().isKinematic = true;
    }
}
