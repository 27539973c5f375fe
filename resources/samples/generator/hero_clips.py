"""The hero's clips. Each is a function from a frame number, at 12 frames per second, to a pose.

A positive rotation about X tilts an upright body part forward and swings a hanging body part backward.
"""

from collections.abc import Callable
from math import cos, radians, sin, tau

import numpy as np

from hero_rig import REST_POSITIONS, SIDE_SIGNS
from model import Clip, JointPose, Pose

_FPS = 12
_KEYS_PER_FRAME = 2
_IDLE_FRAMES = 24
_WALK_FRAMES = 8
_CAST_FRAMES = 18
_LEG_LENGTH = REST_POSITIONS["Leg.L"][1] - REST_POSITIONS["Foot.L"][1]

type Curve = Callable[[float], float]


def _make_sine_curve(period: float) -> Curve:
    return lambda frame: sin(tau * frame / period)


def _make_linear_curve(keyframes: dict[float, float]) -> Curve:
    """Returns a curve that interpolates `keyframes` (frame to value) linearly and is constant outside their range."""
    return lambda frame: float(np.interp(frame, list(keyframes), list(keyframes.values())))


def _compute_secondary_motion(frame: float, lift: Curve, sway: Curve) -> Pose:
    """Poses the hat, scarf, skirt and braids from `lift` and `sway` (about -1 to 1), with more lag at their tips."""
    pose = {
        "Hat.2": JointPose((4 * lift(frame - 1), 0, 5 * lift(frame - 1) + 3 * sway(frame - 1))),
        "Hat.3": JointPose((0, 0, 13 * lift(frame - 2) + 5 * sway(frame - 2))),
        "Scarf.1": JointPose((12 * lift(frame - 1), 14 * sway(frame - 1), 0)),
        "Scarf.2": JointPose((20 * lift(frame - 2), 18 * sway(frame - 2), 0)),
        "Skirt": JointPose((0, 0, 6 * sway(frame - 1))),
    }
    for side, sign in SIDE_SIGNS.items():
        pose[f"Braid.{side}"] = JointPose((0, 0, sign * 14 * lift(frame - 1.5) + 6 * sway(frame - 1.5)))
    return pose


def _compute_eye_pose(openness: float) -> Pose:
    return {f"Eye.{side}": JointPose(scale=(1.25 - 0.25 * openness, openness, 1)) for side in SIDE_SIGNS}


def _compute_idle_pose(frame: float) -> Pose:
    # The head does not rotate: at this resolution a rotation of a few degrees only makes the face's pixels flicker.
    breath = _make_sine_curve(_IDLE_FRAMES / 2)
    drift = _make_sine_curve(_IDLE_FRAMES)
    return {
        **_compute_secondary_motion(
            frame, lambda sample_frame: 0.6 * breath(sample_frame), lambda sample_frame: 0.5 * drift(sample_frame)
        ),
        **_compute_eye_pose(_make_linear_curve({16: 1, 17: 0.25, 18: 0.25, 19: 1})(frame)),
        "Chest": JointPose(translation=(0, 0.015 * float(np.clip(4 * breath(frame), -1, 1)), 0)),
        "Arm.L": JointPose((0, 0, -18 + 5 * breath(frame - 1))),
    }


def _compute_walk_pose(frame: float) -> Pose:
    stride = _make_sine_curve(_WALK_FRAMES)  # 1 when the left foot is furthest forward
    step = _make_sine_curve(_WALK_FRAMES / 2)

    def compute_bounce(sample_frame: float) -> float:
        return step(sample_frame + 0.75)

    pose = _compute_secondary_motion(frame, compute_bounce, stride)
    for side, sign in SIDE_SIGNS.items():
        swing = -38 * sign * stride(frame)
        passing = max(0, sign * stride(frame + _WALK_FRAMES / 4))  # 1 at the middle of the forward swing
        pose[f"Leg.{side}"] = JointPose((swing - 30 * passing, 0, 0))
        pose[f"Shin.{side}"] = JointPose((70 * passing, 0, 0))
        pose[f"Foot.{side}"] = JointPose((-0.6 * swing - 20 * passing, 0, 0))
    ground_offset = _LEG_LENGTH * (cos(radians(38 * stride(frame))) - 1)
    return pose | {
        "Hips": JointPose((0, -6 * stride(frame), 0), (0, ground_offset + 0.012 * (1 + compute_bounce(frame)), 0)),
        "Chest": JointPose((4, 12 * stride(frame), 0)),
        "Head": JointPose((-4, -6 * stride(frame), 2 * stride(frame - 1))),
        "Arm.L": JointPose((40 * stride(frame), 0, -20)),
        "Forearm.L": JointPose((0, -15 + 15 * stride(frame - 1), 0)),
        "Arm.R": JointPose((0, 12 * stride(frame), -10)),
        "Hand.R": JointPose((-6 + 5 * stride(frame - 1), 0, 6)),
    }


def _compute_cast_pose(frame: float) -> Pose:
    """Returns the pose at `frame` of a crouch, a jump with raised staff and a ring of sparks, and a landing."""
    crouch = _make_linear_curve({0: 0, 2: 0.8, 4: 1, 5: 0, 11: 0, 12: 0.9, 13: 0.7, 15: 0})
    height = _make_linear_curve({4: 0, 5: 0.6, 6: 0.9, 8: 1, 9: 0.95, 10: 0.7, 11: 0.25, 11.5: 0})
    extension = _make_linear_curve({0: 0, 3: -0.3, 4: -0.3, 5: 0.8, 6: 1.1, 8: 1, 11: 0.9, 13: 0.1, 14: -0.1, 16: 0})
    spark_scale = _make_linear_curve({5: 1, 6: 5.5, 7: 8, 9: 9.5, 10.5: 10, 11: 1})(frame)
    spark_angle = _make_linear_curve({5: 0, 8: 70, 10.5: 100, 11: 100, 13: 0})(frame)
    crouch_amount, jump_amount, extension_amount = crouch(frame), height(frame), extension(frame)

    pose = _compute_secondary_motion(
        frame, lambda sample_frame: 1.3 * height(sample_frame - 1) - crouch(sample_frame), extension
    )
    knee_angle = 50 * crouch_amount
    for side, sign in SIDE_SIGNS.items():
        pose[f"Leg.{side}"] = JointPose((-knee_angle - 15 * jump_amount, 0, 18 * sign * jump_amount))
        pose[f"Shin.{side}"] = JointPose((2 * knee_angle + (30 + 20 * sign) * jump_amount, 0, 0))
        pose[f"Foot.{side}"] = JointPose((-knee_angle + 15 * jump_amount, 0, 0))
    hip_drop = _LEG_LENGTH * (1 - cos(radians(knee_angle)))
    return pose | {
        **_compute_eye_pose(_make_linear_curve({1: 1, 2: 0.25, 4: 0.25, 5: 1})(frame)),
        "Hips": JointPose((0, 0, 0), (0, 0.26 * jump_amount - hip_drop, 0)),
        "Skirt": JointPose(scale=(1 + 0.2 * height(frame - 2), 1, 1 + 0.2 * height(frame - 2))),
        "Chest": JointPose((10 * crouch_amount - 4 * extension_amount, 10 * extension_amount, -7 * extension_amount)),
        "Head": JointPose((-8 * crouch_amount - 2 * extension_amount, -14 * extension_amount, -3 * extension_amount)),
        "Arm.L": JointPose((0, 0, -18 + 62 * extension_amount)),
        "Arm.R": JointPose((0, 8 * extension_amount, -50 * extension_amount - 14 * crouch_amount)),
        "Hand.R": JointPose((0, 0, 58 * extension_amount + 14 * crouch_amount)),
        "Spell": JointPose((0, 0, spark_angle), scale=(spark_scale, spark_scale, spark_scale)),
    }


def _sample_looping_clip(name: str, frame_count: int, compute_pose: Callable[[float], Pose]) -> Clip:
    poses = [compute_pose(key_index / _KEYS_PER_FRAME) for key_index in range(frame_count * _KEYS_PER_FRAME)]
    return Clip(name, frame_count / _FPS, [*poses, poses[0]])


def build_clips() -> list[Clip]:
    """Returns the looping clips Idle, Walk and Cast."""
    return [
        _sample_looping_clip("Idle", _IDLE_FRAMES, _compute_idle_pose),
        _sample_looping_clip("Walk", _WALK_FRAMES, _compute_walk_pose),
        _sample_looping_clip("Cast", _CAST_FRAMES, _compute_cast_pose),
    ]
