//! Well-typed scripts that use any member of Unity's API, on extreme values and on objects in any state.

use super::Dice;
use std::collections::BTreeMap;

/// For each type, the expressions that need no member of the API, parted by `|`.
const VALUES: [(&str, &str); 23] = [
    (
        "float",
        "0f|1f|-1f|0.02f|0.5f|7f|1e-30f|1e-7f|1e7f|1e19f|3e38f|-3e38f|float.NaN|Mathf.Infinity|Time.time",
    ),
    ("int", "0|1|2|-1|8|int.MaxValue|int.MinValue"),
    ("bool", "true|false"),
    (
        "string",
        "\"\"|\"Body\"|\"Ground\"|\"Player\"|\"Jump\"|\"Horizontal\"|\"space\"|\"M0\"|\"Wait\"|\"{0}\"|\"体\"|(string)null",
    ),
    (
        "object",
        "(object)1|(object)rb|(object)null|(object)Vector3.up",
    ),
    (
        "Type",
        "typeof(Rigidbody)|typeof(Fuzz)|typeof(BoxCollider)|typeof(Transform)|typeof(int)|default(Type)",
    ),
    ("IEnumerator", "Wait()|(IEnumerator)null"),
    (
        "Vector3",
        "Vector3.up|Vector3.zero|new Vector3(1, 2, 3)|(Vector3.one * 1e19f)|(Vector3.right * 1e-20f)",
    ),
    (
        "Quaternion",
        "Quaternion.identity|default(Quaternion)|Quaternion.Euler(30, 40, 50)",
    ),
    (
        "Object",
        "((Object)rb)|((Object)this)|((Object)gameObject)|((Object)other)",
    ),
    (
        "GameObject",
        "gameObject|other|other|GameObject.Find(\"Ground\")",
    ),
    ("Component", "((Component)rb)|((Component)transform)"),
    ("Behaviour", "((Behaviour)this)"),
    ("MonoBehaviour", "this"),
    ("Transform", "transform|other.transform|groundCheck"),
    ("Rigidbody", "rb|rb|other.GetComponent<Rigidbody>()"),
    ("Rigidbody2D", "GetComponent<Rigidbody2D>()"),
    (
        "Collider",
        "GetComponent<Collider>()|other.GetComponent<Collider>()",
    ),
    ("SphereCollider", "other.AddComponent<SphereCollider>()"),
    ("BoxCollider", "other.GetComponent<BoxCollider>()"),
    (
        "CapsuleCollider",
        "gameObject.AddComponent<CapsuleCollider>()",
    ),
    ("Collision", "hit"),
    ("RaycastHit", "ray"),
];
const COMPONENTS: [&str; 6] = [
    "Rigidbody",
    "Rigidbody2D",
    "BoxCollider",
    "Collider",
    "Transform",
    "Fuzz",
];
const MESSAGES: [&str; 8] = [
    "OnEnable()",
    "FixedUpdate()",
    "Update()",
    "LateUpdate()",
    "OnDisable()",
    "OnDestroy()",
    "OnCollisionStay()",
    "OnTriggerEnter()",
];

struct Member {
    owner: String,
    is_static: bool,
    is_settable: bool,
    /// `new` for a constructor.
    name: String,
    ty: String,
    /// Each as declared, without its name; `None` for a field or a property.
    parameters: Option<Vec<String>>,
}

pub struct Api {
    members: Vec<Member>,
    values: BTreeMap<String, Vec<String>>,
}

impl Api {
    /// From the declarations that are generated for Mono's compiler.
    pub fn read() -> Self {
        let list =
            |(ty, values): (&str, &str)| (ty.into(), values.split('|').map(String::from).collect());
        let mut api = Self {
            members: Vec::new(),
            values: VALUES.map(list).into(),
        };
        let mut owner = "";
        for line in include_str!("../../csharp/UnityEngine.cs").lines() {
            let (head, parameters) = line.split_once('(').unzip();
            let words: Vec<_> = head
                .unwrap_or(line)
                .split([' ', ';'])
                .filter(|word| !["", "public", "static", "extern", "const"].contains(word))
                .collect();
            match words[..] {
                ["class" | "struct", name, ..] => owner = name,
                ["enum", name, ..] => {
                    api.values.insert(
                        name.into(),
                        [0, 1, 2, 5, 32, -1]
                            .map(|value| format!("({name})({value})"))
                            .into(),
                    );
                }
                _ if !line.starts_with("    public")
                    || line.contains("operator")
                    || line.contains("this[")
                    || owner == "CallbackContext" => {}
                _ => api.members.push(Member {
                    owner: owner.into(),
                    is_static: line.contains(" static ") || line.contains(" const "),
                    is_settable: line.contains("set;"),
                    name: (*words.get(1).unwrap_or(&"new")).into(),
                    ty: words[0].into(),
                    parameters: parameters.map(|list| {
                        let declared = list
                            .split(", ")
                            .filter_map(|one| one.split(" = ").next()?.rsplit_once(' '));
                        declared.map(|(ty, _)| ty.into()).collect()
                    }),
                }),
            }
        }
        api
    }

    pub fn script(&self, dice: &mut Dice) -> String {
        let mut text = String::from("class Fuzz : MonoBehaviour {
public Rigidbody rb; public Transform groundCheck; static GameObject other; Collision hit; RaycastHit ray; float number; Vector3 vector; Vector2 flat;
void OnCollisionEnter(Collision collision) { hit = collision; }
IEnumerator Wait() { yield return null; M0(); }
void Start() { if (other) return; other = GameObject.CreatePrimitive(PrimitiveType.Cube); other.transform.position = Vector3.one * 0.7f; other.AddComponent<Rigidbody>();
for (int i = 0; i < 12; i++) InvokeRepeating(\"M\" + i, 0.02f * i, 0.1f); }\n");
        // An exception ends a method, so each statement has its own.
        let mut methods: Vec<_> = (0..12).map(|index| format!("M{index}()")).collect();
        methods.push(dice.pick(&MESSAGES).to_string());
        for method in methods {
            let statement = std::iter::repeat_with(|| self.statement(dice))
                .find_map(|statement| statement)
                .unwrap();
            text += &format!("void {method} {{ {statement}; }}\n");
        }
        text + "}"
    }

    fn statement(&self, dice: &mut Dice) -> Option<String> {
        let member = dice.pick(&self.members);
        let acts = member.is_settable || member.ty == "void";
        if !acts && dice.below(4) > 0 {
            return None;
        }
        let used = self.use_of(member, dice, 2)?;
        Some(match member.ty.as_str() {
            "void" => used,
            ty if member.is_settable && !member.owner.starts_with("Quat") => {
                format!("{used} = {}", self.value(ty, dice, 2)?)
            }
            _ => format!("print({used})"),
        })
    }

    fn use_of(&self, member: &Member, dice: &mut Dice, depth: usize) -> Option<String> {
        let component = dice.pick(&COMPONENTS);
        let mut text = match member.name.replace("<T>", &format!("<{component}>")) {
            name if name == "new" => format!("new {}", member.owner),
            name if name.starts_with("Instantiate") => "Instantiate".into(),
            name if member.is_static => format!("{}.{name}", member.owner),
            name => format!("({}).{name}", self.value(&member.owner, dice, depth)?),
        };
        if let Some(parameters) = &member.parameters {
            let arguments = parameters.iter().map(|ty| self.value(ty, dice, depth));
            text += &format!("({})", arguments.collect::<Option<Vec<_>>>()?.join(", "));
        }
        Some(text)
    }

    fn value(&self, ty: &str, dice: &mut Dice, depth: usize) -> Option<String> {
        let ty = if ty == "T" { "GameObject" } else { ty };
        if let Some((how, ty)) = ty.split_once(' ').filter(|(how, _)| *how != "params") {
            let variables = [
                ("float", "number"),
                ("Vector3", "vector"),
                ("Vector2", "flat"),
                ("RaycastHit", "ray"),
            ];
            return Some(format!(
                "{how} {}",
                variables.iter().find(|variable| variable.0 == ty)?.1
            ));
        }
        let plain = self.values.get(ty);
        if plain.is_some() && (depth == 0 || dice.below(3) > 0) {
            return plain.map(|values| dice.pick(values).clone());
        }
        let makers: Vec<_> = self
            .members
            .iter()
            .filter(|member| member.ty == ty)
            .collect();
        if makers.is_empty() {
            return plain.map(|values| dice.pick(values).clone());
        }
        self.use_of(
            makers[dice.below(makers.len())],
            dice,
            depth.checked_sub(1)?,
        )
    }
}
