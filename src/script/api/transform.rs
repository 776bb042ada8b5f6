//! The native side of `transform.cs`.

use super::Native::{Full, Read, Write};
use super::Table;
use super::natives::{as_limit, id, unit};
use crate::physics::Pose;
use crate::runtime::GROUND;
use crate::script::value::Value;

pub const TABLE: Table = &[
    (
        "Transform.position",
        Read(|game, object, _| game.world_pose(object).position.into()),
    ),
    (
        "Transform.position=",
        Write(|game, object, a| game.set_position(object, a[1].vector())),
    ),
    (
        "Transform.rotation",
        Read(|game, object, _| game.world_pose(object).rotation.into()),
    ),
    (
        "Transform.rotation=",
        Write(|game, object, a| game.set_rotation(object, unit(a[1]))),
    ),
    (
        "Transform.lossyScale",
        Read(|game, object, _| game.placement(object, None).scale.into()),
    ),
    (
        "Transform.localPosition",
        Read(|game, object, _| game.local_pose(object).position.into()),
    ),
    (
        "Transform.localPosition=",
        Write(|game, object, a| game.set_local_position(object, a[1].vector())),
    ),
    (
        "Transform.localRotation",
        Read(|game, object, _| game.local_pose(object).rotation.into()),
    ),
    (
        "Transform.localRotation=",
        Write(|game, object, a| game.set_local_rotation(object, unit(a[1]))),
    ),
    (
        "Transform.localScale",
        Read(|game, object, _| game.local_scale(object).into()),
    ),
    (
        "Transform.localScale=",
        Write(|game, object, a| game.set_local_scale(object, a[1].vector())),
    ),
    (
        "Transform.TransformPoint",
        Read(|game, object, a| game.transform_point(object, a[1].vector()).into()),
    ),
    (
        "Transform.InverseTransformPoint",
        Read(|game, object, a| {
            game.to_local(Some(object), Pose::at(a[1].vector()))
                .position
                .into()
        }),
    ),
    (
        "Transform.parentId",
        Read(|game, object, _| id(game.node(object).parent)),
    ),
    (
        "Transform.SetParentId",
        Full(|vm, a| {
            let parent = Some(a[1].index()).filter(|&parent| parent != GROUND);
            vm.game
                .set_parent(vm.object(a[0])?, parent, a[2].is_true())
                .map(Value::from)
                .map_err(as_limit)
        }),
    ),
    (
        "Transform.childCount",
        Read(|game, object, _| game.node(object).children.len().into()),
    ),
    (
        "Transform.ChildId",
        Read(|game, object, a| id(game.node(object).children.get(a[1].index()).copied())),
    ),
    (
        "Transform.FindId",
        Full(|vm, a| {
            vm.spend(vm.game.objects.len() / 2)?;
            Ok(id(vm
                .game
                .find_child(vm.object_or_ground(a[0])?, vm.string(a[1]))))
        }),
    ),
    (
        "Transform.GetSiblingIndex",
        Full(|vm, a| {
            vm.spend(vm.game.objects.len() / 4)?;
            Ok(vm.game.sibling_index(vm.object(a[0])?).into())
        }),
    ),
    (
        "Transform.SetSiblingIndex",
        Write(|game, object, a| game.set_sibling_index(object, a[1].index())),
    ),
];
