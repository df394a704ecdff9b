<?xml version="1.0" encoding="utf-8"?>
<problem revision="1" short-name="square">
  <names><name language="english" value="Square"/></names>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>2000</time-limit>
      <memory-limit>268435456</memory-limit>
      <test-count>3</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" sample="true" group="small" points="0"/>
        <test method="generated" cmd="power 2 3" group="small" points="40"/>
        <test method="generated" cmd="power 10 3" group="large" points="60"/>
      </tests>
      <groups>
        <group name="small" points-policy="each-test"/>
        <group name="large" points="60" points-policy="complete-group">
          <dependencies><dependency group="small"/></dependencies>
        </group>
      </groups>
    </testset>
  </judging>
  <files>
    <executables>
      <executable><source path="files/power.py" type="python.3"/></executable>
    </executables>
  </files>
  <assets>
    <checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
    <validators>
      <validator>
        <source path="files/bounds.py" type="python.3"/>
        <testset>
          <input-path-pattern>files/tests/validator-tests/%02d</input-path-pattern>
          <tests><test verdict="valid"/><test verdict="invalid" group="small"/></tests>
        </testset>
      </validator>
    </validators>
    <solutions>
      <solution tag="main"><source path="solutions/square.py" type="python.3"/></solution>
      <solution tag="wrong-answer"><source path="solutions/short.py" type="python.3"/></solution>
      <solution tag="rejected"><source path="solutions/large.py" type="python.3"/></solution>
    </solutions>
  </assets>
</problem>
