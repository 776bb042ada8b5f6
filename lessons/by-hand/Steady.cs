using UnityEngine;

public class Steady : MonoBehaviour
{
    public float speed = 10f;

    void Update()
    {
        if (Input.GetKey(KeyCode.Space))
        {
            transform.position += Vector3.forward * speed * Time.deltaTime;
        }
    }
}
