using UnityEngine;

public class Reach : MonoBehaviour
{
    public Transform target;
    public float seconds = 2f;

    Vector3 velocity;

    void Start()
    {
        velocity = (target.position - transform.position) / seconds;
    }

    void Update()
    {
        // The last frame gets only the time that is left
        float time = Mathf.Min(Time.deltaTime, seconds);
        transform.position += velocity * time;
        seconds -= time;
    }
}
