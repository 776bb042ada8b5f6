using System.Collections;
using UnityEngine;
using UnityEngine.InputSystem;

[RequireComponent(typeof(Rigidbody))]
public class Player : MonoBehaviour
{
    [Header("Moving"), Range(0, 20)] public float speed = 5f;
    [SerializeField] ForceMode mode = ForceMode.Force;
    public Transform groundCheck;
    public LayerMask groundMask;
    public GameObject bullet;
    public KeyCode fire = KeyCode.F;
    public AudioSource sound;
    Rigidbody rb;
    Vector2 move;
    bool jump;

    void Awake() { rb = GetComponent<Rigidbody>(); rb.maxAngularVelocity = 20; rb.mass = 2; rb.drag = 0.1f; }
    void OnMove(InputValue value) => move = value.Get<Vector2>();

    void Update()
    {
        if (Input.GetButtonDown("Jump") && Physics.CheckSphere(groundCheck.position, 0.2f, groundMask)) jump = true;
        if (Input.GetKeyDown(fire)) StartCoroutine(Shoot(2));
        transform.localScale = Vector3.one * (1 + 0.1f * Mathf.Sin(Time.time));
        if (GameManager.Instance.IsOver) enabled = false;
    }

    void FixedUpdate()
    {
        Vector3 push = Quaternion.Euler(0, 45, 0) * new Vector3(move.x, 0, move.y);
        rb.AddForce(push.normalized * speed * Time.deltaTime, mode);
        rb.AddTorque(0, 1 / 2, 0);
        rb.velocity = new Vector3(rb.velocity.x, Mathf.Min(rb.velocity.y, 9), 0);
        if (jump) { rb.AddForce(Vector3.up * 4, ForceMode.Impulse); sound.Play(); jump = false; }
        if (Physics.SphereCast(rb.position + Vector3.up, 0.3f, Vector3.down, out RaycastHit hit, 5f)) rb.AddForceAtPosition(hit.normal, hit.point);
        rb.MoveRotation(Quaternion.Slerp(rb.rotation, Quaternion.LookRotation(Vector3.right), 0.1f));
    }

    IEnumerator Shoot(int count)
    {
        while (count-- > 0)
        {
            var shot = Instantiate(bullet, transform.position + transform.up * 2, Quaternion.identity);
            shot.GetComponent<Rigidbody>().AddExplosionForce(100, transform.position, 5, 1);
            Destroy(shot, 0.1f);
            yield return new WaitForSeconds(0.05f);
        }
        Invoke(nameof(Report), 0.1f);
    }

    void Report() { Debug.Log($"{name} at {transform.position:F1}, {GetComponent<Collider>().bounds.extents.y}"); }
    void OnCollisionStay(Collision collision) { foreach (ContactPoint contact in collision.contacts) jump &= contact.normal.y > 0.5f; }
}
