using UnityEngine;

public class Throttle : MonoBehaviour
{
    public float acceleration = 5f;

    float speed;

    void Update()
    {
        if (Input.GetKey(KeyCode.A)) speed += acceleration * Time.deltaTime;
        if (Input.GetKey(KeyCode.S)) speed -= acceleration * Time.deltaTime;
        speed = Mathf.Max(speed, 0f); // brakes never reverse

        transform.position += Vector3.forward * speed * Time.deltaTime;
    }
}
