enum ForceMode { Force = 0, Acceleration = 5, Impulse = 1, VelocityChange = 2 }
enum RigidbodyInterpolation { None, Interpolate, Extrapolate }
enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic, ContinuousSpeculative }
enum RigidbodyConstraints {
  None = 0, FreezePositionX = 2, FreezePositionY = 4, FreezePositionZ = 8, FreezePosition = 14,
  FreezeRotationX = 16, FreezeRotationY = 32, FreezeRotationZ = 64, FreezeRotation = 112, FreezeAll = 126
}

class Rigidbody : Component {
  extern void AddForce(Vector3 force, ForceMode mode = ForceMode.Force);
  void AddForce(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddForce(new Vector3(x, y, z), mode);
  void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force) => AddForce(rotation * force, mode);
  void AddRelativeForce(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddRelativeForce(new Vector3(x, y, z), mode);
  extern void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force);
  void AddTorque(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddTorque(new Vector3(x, y, z), mode);
  void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force) => AddTorque(rotation * torque, mode);
  void AddRelativeTorque(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddRelativeTorque(new Vector3(x, y, z), mode);
  extern void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force);
  void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier = 0, ForceMode mode = ForceMode.Force) {
    float distance = Vector3.Distance(NearestPoint(explosionPosition), explosionPosition);
    float strength = explosionRadius == 0 ? 1 : Mathf.Max(1 - distance / Mathf.Abs(explosionRadius), 0);
    Vector3 source = explosionPosition - Vector3.up * upwardsModifier, point = NearestPoint(source);
    if (point == source) point = worldCenterOfMass;
    AddForceAtPosition((point == source ? Vector3.up : (point - source).normalized) * (explosionForce * strength), point, mode);
  }
  extern Vector3 GetAccumulatedForce(float step = Time.fixedDeltaTime);
  extern Vector3 GetAccumulatedTorque(float step = Time.fixedDeltaTime);

  extern Vector3 linearVelocity { get; set; }
  Vector3 velocity { get => linearVelocity; set => linearVelocity = value; }
  extern Vector3 angularVelocity { get; set; }
  extern Vector3 GetPointVelocity(Vector3 worldPoint);
  Vector3 GetRelativePointVelocity(Vector3 relativePoint) => GetPointVelocity(position + rotation * relativePoint);
  extern Vector3 position { get; set; }
  extern Quaternion rotation { get; set; }
  extern void MovePosition(Vector3 position);
  extern void MoveRotation(Quaternion rot);
  void Move(Vector3 position, Quaternion rotation) { MovePosition(position); MoveRotation(rotation); }

  extern float mass { get; set; }
  extern float linearDamping { get; set; }
  float drag { get => linearDamping; set => linearDamping = value; }
  extern float angularDamping { get; set; }
  float angularDrag { get => angularDamping; set => angularDamping = value; }
  extern float maxLinearVelocity { get; set; }
  extern float maxAngularVelocity { get; set; }
  extern bool useGravity { get; set; }
  bool isKinematic { get => bodyKind == 1; set => bodyKind = value ? 1 : 2; }
  extern bool detectCollisions { get; set; }
  extern RigidbodyConstraints constraints { get; set; }
  bool freezeRotation {
    get => ((int)constraints & 112) == 112;
    set => constraints = (RigidbodyConstraints)(value ? (int)constraints | 112 : (int)constraints & 14);
  }
  RigidbodyInterpolation interpolation { get => (RigidbodyInterpolation)(interpolates ? 1 : 0); set => interpolates = value != 0; }
  [Skipped] CollisionDetectionMode collisionDetectionMode { get; set; }

  extern Vector3 centerOfMass { get; set; }
  extern Vector3 worldCenterOfMass { get; }
  extern void ResetCenterOfMass();
  bool automaticCenterOfMass { get => centerFollows; set { if (value) ResetCenterOfMass(); else centerOfMass = centerOfMass; } }
  extern Vector3 inertiaTensor { get; set; }
  extern Quaternion inertiaTensorRotation { get; set; }
  extern void ResetInertiaTensor();
  bool automaticInertiaTensor { get => tensorFollows; set { if (value) ResetInertiaTensor(); else inertiaTensor = inertiaTensor; } }

  extern float sleepThreshold { get; set; }
  extern bool IsSleeping();
  extern void Sleep();
  extern void WakeUp();
  Vector3 ClosestPointOnBounds(Vector3 position) => GetComponent<Collider>() ? GetComponent<Collider>().ClosestPointOnBounds(position) : this.position;

  internal extern bool interpolates { get; set; }
  internal extern bool centerFollows { get; }
  internal extern bool tensorFollows { get; }
  internal extern Vector3 NearestPoint(Vector3 point);
  internal extern void Accelerate(Vector3 acceleration, float step);
}
