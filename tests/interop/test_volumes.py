"""Volumes pass between the command and NumPy, nibabel, tifffile and GDAL."""

from pathlib import Path

import nibabel
import numpy as np
import pytest
import rasterio
import tifffile
from PIL import Image
from scipy import ndimage

pytestmark = pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")

SHARED = Path(__file__).parents[2] / ".." / "shared" / "data" / "volumes"
NO_THICKNESS = "the planes have no thickness, so 1 was taken; --spacing decides"
SHAPE = (19, 21, 37)
TYPES = ["uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64", "int64", "float32", "float64"]
MIRRORED = np.array([[-2, 0, 0, 30], [0, 3, 0, -6], [0, 0, 4, 8], [0, 0, 0, 1.0]])
OBLIQUE = nibabel.affines.from_matvec(nibabel.eulerangles.euler2mat(0.3, -1.1, 2) * [2, 3, -4], [5, -6, 7])


def nifti(name, cells, affine=MIRRORED, kind=nibabel.Nifti1Image, order="<"):
    header = kind.header_class(endianness=order)
    header.set_data_dtype(cells.dtype)
    nibabel.save(kind(cells, affine, header), name)
    return name


def sizes(desk, *args):
    """The physical size of each region."""
    desk.json("label", *args, "--stats", "stats.csv")
    return [float(region["size"]) for region in desk.table("stats.csv")]


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("dtype", ["u1", ">i2", "f4", "f8"])
def test_npy(desk, order, dtype):
    cells = np.asarray(desk.noise(dtype, (2, 70, 21, 37)), order=order)
    np.save("a.npy", np.asarray(cells[0], order=order))
    desk.assert_reads("a.npy", cells[0])
    np.save("channels.npy", cells)
    desk.assert_reads("channels.npy", cells[1], band=2)
    desk.refuses(["label", "channels.npy"], "--band")


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("kind", [nibabel.Nifti1Image, nibabel.Nifti2Image])
@pytest.mark.parametrize(("order", "name"), [("<", "a.nii.gz"), (">", "a.nii")])
def test_nifti(desk, dtype, kind, order, name):
    cells = desk.noise(dtype, SHAPE)
    desk.assert_reads(nifti(name, cells, kind=kind, order=order), cells)


def test_nifti_of_two_and_four_dimensions(desk):
    cells = desk.noise("int16", (*SHAPE, 3))
    desk.assert_reads(nifti("a.nii", cells), cells[..., 0], "volume 1 of 3")
    desk.assert_reads("a.nii", cells[..., 2], band=3)
    labels = desk.labels(nifti("flat.nii", cells[..., 0, 0]), "--above", 0)
    desk.json("label", "flat.nii", "--above", 0, "-o", "labels.nii")
    np.testing.assert_array_equal(nibabel.load("labels.nii").dataobj, labels, strict=True)
    np.testing.assert_array_equal(labels, ndimage.label(cells[..., 0, 0] > 0)[0])


@pytest.mark.parametrize(("slope", "intercept"), [(0, 0), (0, 5), (np.nan, np.nan), (0.5, -10), (1, -20), (-0.3, 7)])
def test_nifti_scaling_is_applied_and_not_inherited(desk, slope, intercept):
    whole = bytearray(Path(nifti("a.nii", np.array([20, 26, 20, 36, 0], "int16").reshape(5, 1, 1))).read_bytes())
    whole[112:120] = np.array([slope, intercept], "<f4").tobytes()
    Path("a.nii").write_bytes(whole)
    values = nibabel.load("a.nii").get_fdata()
    desk.assert_reads("a.nii", values)
    desk.json("label", "a.nii", "-o", "labels.nii")
    np.testing.assert_array_equal(nibabel.load("labels.nii").get_fdata(), ndimage.label(values)[0])


@pytest.mark.parametrize("affine", [MIRRORED, OBLIQUE], ids=["mirrored", "oblique"])
@pytest.mark.parametrize("kind", [nibabel.Nifti1Image, nibabel.Nifti2Image])
@pytest.mark.parametrize("has_sform", [True, False])
def test_a_nifti_result_lies_on_its_input(desk, affine, kind, has_sform):
    cells = np.zeros((4, 3, 2), "uint8")
    cells[3, 1, 1] = 1
    source = kind(cells, None)
    source.set_qform(np.diag([2, 3, 4, 1]) if has_sform else affine, 1)
    source.set_sform(affine, 2 * has_sform)
    source.header.set_xyzt_units("mm")
    nibabel.save(source, "a.nii")
    desk.json("label", "a.nii", "-o", "labels.nii.gz", "--stats", "stats.csv")
    centre = (affine @ [3, 1, 1, 1])[:3]
    (region,) = desk.table("stats.csv")
    assert [float(region[key]) for key in ("x", "y", "z", "size")] == pytest.approx([*centre, 24], abs=1e-5)
    result, source = nibabel.load("labels.nii.gz"), nibabel.load("a.nii")
    for form in ("get_qform", "get_sform"):
        np.testing.assert_equal(getattr(result, form)(coded=True), getattr(source, form)(coded=True))
    assert (type(result), result.header.get_xyzt_units()[0]) == (kind, "mm")
    assert desk.json("spread", "a.nii", "--from-xy", ",".join(map(str, centre + 0.4)))["reached"] == 1


@pytest.mark.parametrize(
    "options",
    [
        {"metadata": None},
        {"metadata": None, "compression": "lzw", "tile": (16, 16), "byteorder": ">"},
        {"bigtiff": True, "compression": "zstd"},
        {"truncate": True},
        {"volumetric": True, "tile": (1, 16, 16)},
        {"volumetric": True, "rowsperstrip": 4},
        {"imagej": True, "metadata": {"axes": "ZYX"}, "byteorder": ">"},
        {"imagej": True, "metadata": {"axes": "ZYX"}, "truncate": True},
        {"ome": True, "metadata": {"axes": "ZYX"}, "compression": "zlib"},
    ],
    ids=str,
)
def test_stacks(desk, options):
    cells = desk.noise("uint16", SHAPE)
    tifffile.imwrite("a.tif", cells, **options)
    desk.assert_reads("a.tif", cells, volume=True)
    desk.assert_reads("a.tif", cells[0], "page 1 of 19")
    desk.assert_reads("a.tif", cells[18], band=19)


@pytest.mark.parametrize(
    ("style", "axes"),
    [("imagej", "ZCYX"), ("imagej", "TZCYX"), ("ome", "CZYX"), ("ome", "ZCYX"), ("ome", "CTZYX"), ("shaped", "CZYX")],
)
def test_channels_are_told_from_depth(desk, style, axes):
    lengths = {"T": 2, "C": 3, "Z": 5, "Y": 21, "X": 37}
    cells = desk.noise("uint8", [lengths[axis] for axis in axes])
    tifffile.imwrite("a.tif", cells, metadata={"axes": axes}, photometric="minisblack", **{style: True})
    notes = ["time point 1 of 2"] * ("T" in axes)
    first, last = (cells[tuple({"T": 0, "C": c}.get(axis, slice(None)) for axis in axes)] for c in (0, 2))
    desk.assert_reads("a.tif", last, *notes, volume=True, band=3)
    desk.assert_reads("a.tif", first, "channel 1 of 3", *notes, volume=True)
    desk.refuses(["label", "a.tif", "--volume", "--band", 4], "no band 4")


def test_ome_pages_in_another_order(desk):
    cells = desk.noise("uint8", (2, 21, 37))
    pixels = '<Pixels DimensionOrder="XYZCT" SizeZ="2"><TiffData IFD="1"/><TiffData IFD="0" FirstZ="1"/></Pixels>'
    tifffile.imwrite("a.tif", cells, description=f"<OME><Image>{pixels}</Image></OME>", metadata=None)
    desk.assert_reads("a.tif", cells[::-1], volume=True)


def test_planes_under_other_names(desk):
    cells = desk.noise("uint8", (4, 21, 37))
    tifffile.imwrite("channels.tif", cells, imagej=True, photometric="minisblack")
    desk.assert_reads("channels.tif", cells, "4 channels were taken as planes", volume=True)
    tifffile.imwrite("colours.tif", cells, photometric="rgb", planarconfig="separate")
    desk.assert_reads("colours.tif", cells, volume=True)
    desk.assert_reads(desk.gdal("bands.tif", cells, photometric="minisblack"), cells, volume=True)


def test_a_stack_of_colour_pages(desk):
    cells = desk.noise("uint8", (3, *SHAPE))
    tifffile.imwrite("a.tif", np.moveaxis(cells, 0, -1), photometric="rgb")
    desk.assert_reads("a.tif", desk.luma(*cells), volume=True)
    desk.assert_reads("a.tif", cells[1], volume=True, band=2)


def test_the_voxel_size_passes_from_format_to_format(desk):
    cells = np.ones((2, 5, 6), "uint8")
    imagej = {"axes": "ZYX", "spacing": 3, "unit": "um"}
    tifffile.imwrite("imagej.tif", cells, imagej=True, resolution=(4, 2), metadata=imagej)
    ome = {"axes": "ZYX", "PhysicalSizeZ": 3000, "PhysicalSizeZUnit": "nm", "PhysicalSizeY": 0.5, "PhysicalSizeX": 0.25}
    tifffile.imwrite("ome.tif", cells, ome=True, metadata=ome)
    for name in ("imagej.tif", "ome.tif"):
        assert sizes(desk, name, "--volume", "-o", "labels.nii") == [22.5]
        header = nibabel.load("labels.nii").header
        assert (header.get_zooms(), header.get_xyzt_units()[0]) == ((3, 0.5, 0.25), "micron")
        assert sizes(desk, "labels.nii", "-o", "labels.tif") == [22.5]
        with tifffile.TiffFile("labels.tif") as file:
            assert (file.imagej_metadata["spacing"], file.imagej_metadata["unit"]) == (3, "micron")
            assert (file.pages[0].resolution, file.series[0].axes) == ((4, 2), "ZYX")
    assert sizes(desk, "labels.tif", "--volume", "--spacing", "1,1,2") == [120]
    (note,) = desk.json("label", "labels.nii", "--spacing", 2, "-o", "resized.nii")["notes"]
    assert "keeps its input's voxel size" in note


def test_planes_without_a_thickness_are_noted(desk):
    cells = np.ones((2, 5, 6), "uint8")
    tifffile.imwrite("imagej.tif", cells, imagej=True, resolution=(4, 4), metadata={"axes": "ZYX", "unit": "um"})
    tifffile.imwrite("ome.tif", cells, ome=True, metadata={"axes": "ZYX", "PhysicalSizeX": 0.25})
    for name in ("imagej.tif", "ome.tif"):
        desk.assert_reads(name, cells, "no thickness", volume=True)


@pytest.mark.parametrize("shape", [SHAPE, (1, 9, 7), (3, 300, 330)])
def test_every_format_holds_the_same_volume(desk, shape):
    cells = desk.noise("uint8", shape, 3) == 1
    np.save("a.npy", cells)
    labels = ndimage.label(cells)[0]
    for name in ("labels.npy", "labels.tif", "labels.nii", "labels.nii.gz"):
        assert desk.json("label", "a.npy", "--volume", "-o", name)["planes"] == shape[0]
        desk.assert_reads(name, labels, volume=True)
    np.testing.assert_array_equal(np.load("labels.npy"), labels, strict=True)
    np.testing.assert_array_equal(tifffile.imread("labels.tif").reshape(shape), labels, strict=True)
    for name in ("labels.nii", "labels.nii.gz"):
        np.testing.assert_array_equal(nibabel.load(name).dataobj, labels, strict=True)
    with rasterio.open(f"GTIFF_DIR:{shape[0]}:labels.tif") as file:
        np.testing.assert_array_equal(file.read(1), labels[-1], strict=True)
    for name in ("labels.png", "labels.csv"):
        desk.refuses(["label", "a.npy", "--volume", "-o", name], name, "cannot hold", ".nii")
    desk.refuses(["contain", "a.npy", "--volume", "--from", "0,0"], "2-D grid")


def test_a_picture_shows_three_slices(desk):
    cells = np.zeros((5, 7, 9), "uint8")
    cells[2, 0, 0] = cells[0, 1, 4] = cells[4, 3, 8] = cells[0, 0, 0] = 1
    np.save("a.npy", cells)
    desk.json("label", "a.npy", "--picture", "a.png")
    picture = np.asarray(Image.open("a.png"))[24::48, 24::48]
    is_shown = (picture != picture[6, 0]).any(-1)
    is_shown[7], is_shown[:, 9], is_shown[7:, 9:] = False, False, False
    assert np.argwhere(is_shown).tolist() == [[0, 0], [1, 10], [12, 8]]


@pytest.mark.parametrize("name", ["plain.tif", "imagej.tif", "one.tif", "ome.tif", "a.nii", "a.nii.gz", "a.npy"])
def test_a_damaged_stack_is_refused_and_nothing_is_written(desk, name):
    cells = desk.noise("uint8", SHAPE)
    styles = {"plain": {"metadata": None}, "imagej": {"imagej": True}, "one": {"truncate": True}, "ome": {"ome": True}}
    if name.endswith("tif"):
        tifffile.imwrite(name, cells, **styles[name[:-4]])
    else:
        (np.save if name == "a.npy" else nifti)(name, cells)
    whole = Path(name).read_bytes()
    for kept in (100, len(whole) // 2, len(whole) - 300):
        Path(name).write_bytes(whole[:kept])
        desk.refuses(["label", name, "--volume", "-o", "labels.npy"], name, "truncated")
    assert not Path("labels.npy").exists()


def test_pages_that_make_no_stack_are_refused(desk):
    page = desk.noise("uint8")
    for other in (page[1:], page.astype("uint16")):
        Image.fromarray(page).save("a.tif", save_all=True, append_images=[Image.fromarray(other)])
        desk.refuses(["label", "a.tif", "--volume"], "no stack", "page 2")
    tifffile.imwrite("a.tif", [page] * 2, description="ImageJ=1.54f\nimages=3\nslices=3\n", metadata=None)
    desk.refuses(["label", "a.tif", "--volume"], "3 images", "holds 2")


@pytest.mark.parametrize(
    ("args", "voxels", "counts", "notes"),
    [
        (["nuclei_stack.tif", "--volume", "--above", 100], 18_578, [81, 81, 80], []),
        (["fiberform_microct.tif", "--volume", "--above", 90], 166_555, [10, 10, 10], [NO_THICKNESS]),
        (["allen_atlas.nii.gz", "--by-value"], 13_963_402, [2067, 387, 341], []),
    ],
)
def test_real_volumes(desk, args, voxels, counts, notes):
    if not SHARED.exists():
        pytest.skip("../shared/data/volumes is absent")
    for connectivity, count in zip([6, 18, 26], counts, strict=True):
        answer = desk.json("label", SHARED / args[0], *args[1:], "--connectivity", connectivity)
        assert (answer["foreground"], answer["count"], answer["notes"]) == (voxels, count, notes)
