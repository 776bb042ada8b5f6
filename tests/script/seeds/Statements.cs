Vector3 toward = (target.position - transform.position).normalized;
float pull = strength * rb.mass / Mathf.Max(1, toward.sqrMagnitude);
for (int i = 0; i < 2; i++) rb.AddForce(toward * pull, ForceMode.Acceleration);
