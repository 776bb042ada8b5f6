use super::{assert_within, lesson, log, measure};
use crate::assert_near;
use forcemode_lab::scene::Quantity::*;
use serde_json::json;
use std::f32::consts::{FRAC_PI_2, PI};

#[test]
fn pi_on_a_unit_cube_adds_what_each_mode_says_up_to_the_cap() {
    let spins = |cap, body| measure(&lesson("torque", json!({ "cap": cap }), 1), body, Spin);
    assert_near(&spins(50, "Light"), &[0.377, 0.0628, 18.85, PI], 1e-3);
    assert_near(&spins(7, "Light"), &[0.12 * PI, 0.02 * PI, 7.0, PI], 1e-5);
    assert_near(
        &spins(7, "Heavy"),
        &[0.024 * PI, 0.02 * PI, 1.2 * PI, PI],
        1e-5,
    );
}

#[test]
fn the_spin_written_by_hand_equals_the_calls_for_every_shape() {
    for shape in ["cube", "plank", "sphere", "capsule", "corner"] {
        let sim = lesson("torque", json!({ "shape": shape, "beside": "by-hand" }), 1);
        for lane in 0..4 {
            let [call, by_hand] =
                [0, 1].map(|body| sim.body(lane, body).unwrap().angular_velocity());
            assert!(
                call.y > 0.0 && call.distance(by_hand) < 1e-5 * call.length(),
                "{shape}"
            );
            // Only a tilted tensor turns a torque about up into a spin about another axis.
            assert_eq!(
                call.z.abs() > 0.01,
                shape == "corner" && lane % 2 == 0,
                "{shape}"
            );
        }
    }
}

#[test]
fn the_call_shows_only_after_the_next_step() {
    let sim = lesson("torque", json!({ "beside": "by-hand" }), 1);
    assert_eq!(
        log(&sim, 3),
        [
            "After AddTorque: (0.00, 0.00, 0.00)",
            "By hand: (0.00, 3.14, 0.00)"
        ]
    );
}

#[test]
fn setting_a_pose_gives_no_spin_and_torque_keeps_adding() {
    let sim = lesson("turning", json!({}), 100);
    assert_near(
        &measure(&sim, "Left", Spin),
        &[0.0, FRAC_PI_2, PI, 0.0],
        1e-5,
    );
    assert_within(&measure(&sim, "Left", Turned), &[180.0; 4], 2.0);
}

#[test]
fn overwriting_wipes_out_a_knock_and_adding_keeps_it() {
    let sim = lesson("turning", json!({}), 100);
    let is_tipped = |lane| (sim.body(lane, "Right").unwrap().rotation() * glam::Vec3::Y).y < 0.99;
    assert_eq!([0, 1, 2, 3].map(is_tipped), [false, false, true, true]);
}

#[test]
fn a_kinematic_body_ignores_spin_and_torque_and_reports_the_spin_of_move_rotation() {
    let sim = lesson("turning", json!({ "exercise": "kinematic" }), 50);
    assert_near(
        &measure(&sim, "Right", Spin),
        &[0.0, 0.0, 0.0, FRAC_PI_2],
        1e-4,
    );
    assert_within(
        &measure(&sim, "Right", Turned),
        &[90.0, 0.0, 0.0, 90.0],
        2.0,
    );
}

#[test]
fn interpolation_changes_the_picture_and_not_the_physics() {
    let sim = lesson("turning", json!({ "exercise": "interpolation" }), 8);
    assert_eq!(
        measure(&sim, "Left", Turned),
        measure(&sim, "Right", Turned)
    );
    let game = sim.lanes()[0].game();
    assert_eq!(
        [0, 1].map(|body| game.objects[body].interpolate),
        [false, true]
    );
    assert!(!sim.scene().view.smooth && game.world.fixed_delta_time == 0.25);
}

#[test]
fn an_assigned_rotation_has_no_spin_to_interpolate() {
    // It comes last here: embeds name the other three by their places.
    let sim = lesson("turning", json!({ "exercise": "interpolation" }), 4);
    assert_eq!(sim.scene().lanes[3].label.as_deref(), Some("rotation"));
    assert!(sim.lanes()[3].game().objects[1].interpolate);
    assert_near(
        &measure(&sim, "Right", Spin),
        &[FRAC_PI_2, FRAC_PI_2, FRAC_PI_2, 0.0],
        1e-2,
    );
}

#[test]
fn an_off_centre_push_gives_the_same_travel_and_a_spin_of_r_cross_f() {
    let sim = lesson("off-centre", json!({}), 100);
    assert_near(&measure(&sim, "Plank", Distance), &[2.0; 4], 1e-5);
    let spins = [0, 1, 2, 3].map(|lane| sim.body(lane, "Plank").unwrap().angular_velocity().y);
    let inertia = (2.0 * 2.0 + 0.5 * 0.5) / 12.0;
    assert_near(
        &spins,
        &[0.0, -0.5, -1.0, 1.0].map(|torque| torque / inertia),
        1e-5,
    );
}
