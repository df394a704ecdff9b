#include "judge/formats/zip.h"

#include "judge/base/temp_folder.h"
#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

class Zip : public ReaderTest {
 protected:
  // Python's zipfile writes the names that the zip command would refuse.
  void make(const std::string& statements) const {
    const testing::Finished made = folder.shell("python3 -W ignore -", R"(
import zipfile
z = zipfile.ZipFile('p.zip', 'w', zipfile.ZIP_DEFLATED)
add = z.writestr
def link(name, target):
    info = zipfile.ZipInfo(name)
    info.external_attr = 0o120777 << 16
    add(info, target)
)" + statements + "\nz.close()\n");
    ASSERT_EQ(made.exit_code, 0) << made.err;
  }

  [[nodiscard]] std::string error_within(const ZipLimits& limits) const {
    const base::TempFolder target;
    std::string message =
        testing::error_of([&] { unpack_zip(folder / "p.zip", target.path(), limits); });
    EXPECT_EQ(std::filesystem::is_empty(target.path()), message != "no error");
    return message;
  }
};

TEST_F(Zip, ReadsAZippedFolderAndKeepsItAsLongAsTheProblem) {
  make(
      "add('문제 1/가.in', 'q'); add('문제 1/가.out', 'a'); add('__MACOSX/x/1.in', '')\n"
      "link('문제 1/2.in', '가.in')");
  std::filesystem::path unpacked;
  {
    const problem::Problem problem = read("p.zip");
    unpacked = problem.folder;
    EXPECT_EQ(problem.id, "p");
    EXPECT_THAT(case_names(problem), ElementsAre("2", "가"));
    EXPECT_THAT(pairs(problem), ElementsAre("q > none", "q > a"));
  }
  EXPECT_FALSE(std::filesystem::exists(unpacked));
}

TEST_F(Zip, KeepsTheFilesOfEveryFormat) {
  make("add('problem.json', '{\"format\": 1}'); add('cases/1.in', 'q')");
  EXPECT_THAT(pairs(read("p.zip")), ElementsAre("q > none"));
  make("add('problem.yaml', 'constants: {n: 5}'); add('input_validators/v.py', '{{n}}')");
  EXPECT_EQ(base::read_file(read("p.zip").validators.at(0).program.path), "5");
}

TEST_F(Zip, NamesAMistakeByItsPlaceInTheArchive) {
  make("add('problem.yaml', 'limits:\\n  memory: lots\\n')");
  EXPECT_THAT(error("p.zip"), HasSubstr("p.zip/problem.yaml:2: 'memory' must be a number"));
}

TEST_F(Zip, RefusesANameThatLeadsOutside) {
  for (const std::string& name : {std::string("a/../../x.in"), (folder / "x.in").string()}) {
    make("add('1.in', ''); add(zipfile.ZipInfo('" + name + "'), '')");
    EXPECT_THAT(error_within({}), HasSubstr("leads outside the zip's folder")) << name;
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "x.in"));
}

TEST_F(Zip, RefusesALinkThatLeadsOutsideAndWritesNothingThroughOne) {
  touch({"outside/secret"});
  const std::string outside = folder / "outside";
  make("link('1.in', '" + outside + "/secret')");
  EXPECT_THAT(error("p.zip"), HasSubstr("p.zip/1.in: this link leads out of the package"));
  make("link('d', '" + outside + "'); add('d/1.in', ''); link('d/2.in', 'secret')");
  EXPECT_THAT(error("p.zip"), HasSubstr("the entry 'd' cannot be unpacked"));
  EXPECT_THAT(base::list_folder(outside), ElementsAre(folder / "outside/secret"));
}

TEST_F(Zip, RefusesWhatPassesALimitBeforeWritingAnything) {
  make("add('a/b/1.in', 'x' * 600); add('a/b/1.out', 'x' * 424)");
  EXPECT_EQ(error_within({.bytes = 1024, .entries = 2, .depth = 3}), "no error");
  EXPECT_THAT(error_within({.bytes = 1023}), HasSubstr("unpacks to more than the limit of"));
  EXPECT_THAT(error_within({.entries = 1}), HasSubstr("more than the limit of 1 files"));
  EXPECT_THAT(error_within({.depth = 2}), HasSubstr("more than 2 folders deep"));
}

TEST_F(Zip, RefusesAFileThatIsLargerThanItClaims) {
  make(
      "add('1.in', 'x' * 100000); z.filelist[0].file_size = 10\n"
      "end = z.fp.tell(); z.fp.seek(22); z.fp.write((10).to_bytes(4, 'little')); z.fp.seek(end)");
  EXPECT_THAT(error("p.zip"), ::testing::AnyOf(HasSubstr("is larger than the zip says"),
                                               HasSubstr("not a readable zip")));
}

TEST_F(Zip, RefusesOneThatIsCutShortOrHasANameTwiceOrAPassword) {
  make("add('1.in', 'a'); add('1.in', 'b')");
  EXPECT_THAT(error("p.zip"), HasSubstr("the entry '1.in' cannot be unpacked"));
  std::filesystem::resize_file(folder / "p.zip", 60);
  EXPECT_THAT(error("p.zip"), HasSubstr("p.zip: this is not a readable zip"));
  touch({"1.in"});
  ASSERT_EQ(folder.shell("zip -q -P word locked.zip 1.in").exit_code, 0);
  EXPECT_THAT(error("locked.zip"), HasSubstr("has a password"));
}

}  // namespace
}  // namespace judge::formats
